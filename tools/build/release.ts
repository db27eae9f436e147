import fs from "node:fs";
import path from "node:path";
import { UserError } from "../errors.ts";
import { layoutOf } from "../layout.ts";
import { publishFile } from "./publish.ts";
import { zipFolder } from "./zip.ts";

const MANIFEST = "system.json";

export interface Release {
  /** The repository's web address. */
  url: string;
  tag: string;
}

/** The release that a GitHub workflow is running for. */
export function releaseOf(env: NodeJS.ProcessEnv): Release {
  const read = (name: string): string => {
    const value = env[name];
    if (!value) throw new UserError(`${name} is not set. GitHub sets it for a workflow; see docs/development.md.`);
    return value;
  };
  return { url: `${read("GITHUB_SERVER_URL")}/${read("GITHUB_REPOSITORY")}`, tag: read("GITHUB_REF_NAME") };
}

/** Writes a release's two files from the last build, which stays as it is. Gives their folder. */
export function writeRelease(dist: string, { url, tag }: Release): string {
  const built = layoutOf(dist);
  const source = path.join(built.system, MANIFEST);
  if (!fs.existsSync(source)) throw new UserError(`There is no build in ${dist}. Run: npm run build`);
  const manifest: { version: string } = JSON.parse(fs.readFileSync(source, "utf8"));
  if (tag !== `v${manifest.version}`) {
    throw new UserError(
      `The tag is ${tag}, but the system's version is ${manifest.version}. Tag it v${manifest.version}.`,
    );
  }
  const zip = path.basename(built.zip);
  const addresses = {
    url,
    // Foundry looks here for updates, so it must outlive this version.
    manifest: `${url}/releases/latest/download/${MANIFEST}`,
    download: `${url}/releases/download/${encodeURIComponent(tag)}/${zip}`,
  };
  const released = Buffer.from(`${JSON.stringify({ ...manifest, ...addresses }, null, 2)}\n`);
  const folder = path.join(dist, "release");
  publishFile(path.join(folder, zip), zipFolder(built.system, { [MANIFEST]: released }));
  publishFile(path.join(folder, MANIFEST), released);
  return folder;
}
