// What v14 adds to the v13 type package, as far as this system uses it.

/** As a value in an update, deletes its key. */
declare const _del: unknown;
