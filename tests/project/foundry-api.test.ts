import fs from "node:fs";
import { expect, test } from "vitest";
import { compareList, listedMembers } from "../../tools/checks/foundry-list.ts";
import { findFoundryMembers } from "../../tools/checks/foundry-members.ts";
import { ROOT } from "../../tools/paths.ts";

test("docs/foundry-api.md lists every Foundry member that the system touches, and no other", () => {
  const listed = listedMembers(fs.readFileSync("docs/foundry-api.md", "utf8"));
  const touched = findFoundryMembers(ROOT);
  expect([...touched.keys()]).toEqual(expect.arrayContaining(["Hooks", "init", "defineSchema"]));
  expect(compareList(listed, touched), "For the places, run: npm run foundry-api").toEqual({ missing: [], stale: [] });
});
