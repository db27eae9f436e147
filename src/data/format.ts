/** The version of the stored format. Raise it, with a migration, whenever a saved world would need changing. */
export const FORMAT_VERSION = 1;

export function isFromNewerRelease(actor: { system: object } | null | undefined): boolean {
  const system = actor?.system ?? {};
  return "formatVersion" in system && Number(system.formatVersion) > FORMAT_VERSION;
}
