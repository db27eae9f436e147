// npm run build [-- system table cli]
import { buildParts, PARTS } from "./build/index.ts";
import { runCommand, UserError } from "./errors.ts";
import { DIST } from "./paths.ts";

await runCommand(async () => {
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !PARTS.some((part) => part === name));
  if (unknown !== undefined) throw new UserError(`"${unknown}" is not a part. The parts are ${PARTS.join(", ")}.`);
  const parts = PARTS.filter((part) => asked.length === 0 || asked.includes(part));
  await buildParts(DIST, parts);
  // Not on stdout, where `npm pack` prints the name of its tarball for scripts to read.
  console.error(`Built ${parts.join(", ")} in ${DIST}`);
});
