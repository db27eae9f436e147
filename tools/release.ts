// Run by .github/workflows/release.yml, after the build.
import { releaseOf, writeRelease } from "./build/release.ts";
import { runCommand } from "./errors.ts";
import { DIST } from "./paths.ts";

await runCommand(() => console.log(`The release is in ${writeRelease(DIST, releaseOf(process.env))}`));
