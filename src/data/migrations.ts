import type { Changes } from "../host/writes.ts";

/**
 * One step of the stored format, on plain data. Each function changes the copy that it is given, and must leave data
 * that is already in the new form as it is: an unlinked token shows old and new data mixed, and a run can be repeated.
 */
export interface Migration {
  /** The format version that it leads to. */
  to: number;
  actor?(system: Changes, type: string): void;
  item?(system: Changes, type: string): void;
}

/** Oldest first. Version 1 is the first format, so nothing leads to it. */
export const MIGRATIONS: readonly Migration[] = [];
