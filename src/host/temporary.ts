import { SYSTEM_ID } from "./language.ts";

/** The flags of a document that the self-check has made. */
export const TEMPORARY = { [SYSTEM_ID]: { selfCheck: true } };

export function isTemporary(document: object): boolean {
  return foundry.utils.getProperty(document, `flags.${SYSTEM_ID}.selfCheck`) === true;
}
