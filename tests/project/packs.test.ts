import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { faults } from "../../standin/data/index.ts";
import manifest from "../../system.json";
import { GUIDE_PACK } from "../../tools/build/guide.ts";
import { readPack, withEmbedded } from "../../tools/build/packs.ts";
import { loadDataModels } from "../../tools/checks/data-models.ts";

const models = await loadDataModels();
const DOCUMENT_NAMES = { actors: "Actor", items: "Item" };

/** `!actors.items!…` is an Item. */
const documentName = ({ _key }) => DOCUMENT_NAMES[_key.split("!")[1].split(".").at(-1)];

describe.each(manifest.packs.filter(({ name }) => name !== GUIDE_PACK))("the $name pack", (pack) => {
  const documents = [...readPack(pack.path).values()].flatMap(withEmbedded);

  test.each(documents.filter(documentName))("$name passes its data model unchanged", (document) => {
    const Model = models[documentName(document)][document.type];
    expect(Model, `no data model for the type ${String(document.type)}`).toBeDefined();
    faults.length = 0;
    expect(new Model(structuredClone(document.system)).toObject()).toMatchObject(document.system);
    expect(faults).toEqual([]);
  });

  test("every folder that a document names is in the pack", () => {
    const folders = documents.filter(({ _key }) => _key.startsWith("!folders!")).map(({ _id }) => _id);
    const lost = documents.filter(({ folder }) => folder && !folders.includes(folder));
    expect(lost.map(({ name }) => name)).toEqual([]);
  });

  test("every image of ours that a document names is shipped", () => {
    const ours = `systems/${manifest.id}/`;
    const images = documents.map(({ img }) => img).filter((img) => img?.startsWith(ours));
    expect(images.filter((img) => !fs.existsSync(img.slice(ours.length)))).toEqual([]);
  });
});
