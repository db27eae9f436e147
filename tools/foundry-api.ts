// npm run foundry-api
import fs from "node:fs";
import path from "node:path";
import { compareList, listedMembers } from "./checks/foundry-list.ts";
import { findFoundryMembers } from "./checks/foundry-members.ts";
import { ROOT } from "./paths.ts";

const PAGE = "docs/foundry-api.md";

const file = path.join(ROOT, PAGE);
const touched = findFoundryMembers(ROOT);
const { missing, stale } = compareList(
  fs.existsSync(file) ? listedMembers(fs.readFileSync(file, "utf8")) : [],
  touched,
);

for (const name of missing) console.log(`missing  ${name.padEnd(32)} ${touched.get(name)?.slice(0, 2).join(" ")}`);
for (const entry of stale) console.log(`stale    ${entry}`);
console.log(`src/ touches ${touched.size} names. ${PAGE} has ${missing.length} missing and ${stale.length} stale.`);
if (missing.length + stale.length > 0) process.exitCode = 1;
