import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const source = fileURLToPath(new URL("fixture", import.meta.url));

export async function buildFixture(systemDir: string): Promise<void> {
  await cp(source, systemDir, { recursive: true });
  await compilePack(join(source, "packs"), join(systemDir, "packs/things"));
}
