import { beforeEach, describe, expect, it } from "vitest";
import { parseFormula } from "../../standin/client/dice/formula.ts";
import { _del, _replace, faults, foundryData } from "../../standin/data/index.ts";

const { ArrayField, NumberField, SchemaField, StringField, TypedObjectField } = foundryData.data.fields;
const migrated = [];

class Model extends foundryData.abstract.TypeDataModel {
  static defineSchema() {
    return {
      count: new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 20, initial: 3 }),
      mood: new StringField({ required: true, choices: ["calm", "angry"], initial: "calm" }),
      list: new ArrayField(new StringField()),
      ledger: new TypedObjectField(
        new SchemaField({ points: new NumberField({ initial: 1 }), why: new StringField({ initial: "" }) }),
      ),
      total: new NumberField({ persisted: false, initial: 0 }),
    };
  }

  static migrateData(source) {
    migrated.push(Object.keys(source));
    return super.migrateData(source);
  }
}

beforeEach(() => {
  faults.length = 0;
  migrated.length = 0;
});

describe("cleaning", () => {
  it.each([
    ["15", 15, []],
    [14.7, 15, ["clamp"]],
    [-4, 0, ["clamp"]],
    [99, 20, ["clamp"]],
    [undefined, 3, []],
  ])("turns %s into %s", (count, kept, kinds) => {
    expect(new Model({ count }).toObject().count).toBe(kept);
    expect(faults.map(({ kind }) => kind)).toEqual(kinds);
  });

  it("drops and reports keys that are unknown or not persisted", () => {
    expect(new Model({ stray: 1, total: 5 }).toObject()).toEqual({ count: 3, mood: "calm", list: [], ledger: {} });
    expect(faults.map(({ kind }) => kind)).toEqual(["dropped-key", "dropped-key"]);
  });

  it.each([{ count: null }, { count: "many" }, { mood: "sad" }, { mood: "" }, { count: _del }])(
    "refuses %o and keeps the source",
    (changes) => {
      const model = new Model({ count: 7 });
      expect(() => model.updateSource(changes)).toThrow(/validation errors/);
      expect(model.toObject()).toMatchObject({ count: 7, mood: "calm" });
    },
  );
});

describe("updates", () => {
  it("merges objects, replaces arrays and gives back only the difference", () => {
    const model = new Model({ list: ["a", "b"], ledger: { one: { points: 2 } } });
    const diff = model.updateSource({ count: 3, list: ["c"], "ledger.two.why": " luck " });
    expect(diff).toEqual({ list: ["c"], ledger: { two: { why: "luck" } } });
    expect(model.toObject()).toMatchObject({
      list: ["c"],
      ledger: { one: { points: 2 }, two: { points: 1, why: "luck" } },
    });
  });

  it("hands partial data to migrateData", () => {
    new Model({ count: 1, mood: "calm" }).updateSource({ mood: "angry" });
    expect(migrated).toEqual([["count", "mood"], ["mood"]]);
  });

  it("deletes and replaces with the v14 operators only", () => {
    const model = new Model({ ledger: { one: {}, two: {} } });
    model.updateSource({ "ledger.one": _del });
    expect(Object.keys(model.ledger)).toEqual(["two"]);
    model.updateSource({ ledger: _replace({ three: {} }) });
    expect(Object.keys(model.ledger)).toEqual(["three"]);
    expect(() => model.updateSource({ "ledger.-=three": null })).toThrow(/use _del/);
    expect(() => _replace({ one: _del })).toThrow(/junk/);
  });

  it("keeps prepared values out of the source, and changes the source in place", () => {
    const model = new Model({ ledger: { one: { points: 2 } } });
    const kept = model._source.ledger;
    model.ledger.one.points = 9;
    model.total = 9;
    model.updateSource({ "ledger.two": {} });
    expect([model.ledger.one.points, model.total]).toEqual([2, 0]);
    expect(Object.keys(kept)).toEqual(["one", "two"]);
  });
});

it("throws on members and options that are not modelled, and records it", () => {
  expect(() => foundryData.utils.objectsEqual).toThrow(/not modelled/);
  expect(() => new NumberField({ minimum: 1 })).toThrow(/not modelled/);
  expect(faults).toHaveLength(2);
});

describe("dice formulas", () => {
  it.each([
    ["1d20+2*3", [11], 17],
    ["(d6 - 1) * 10 - -2", [4], 32],
    ["10 - 3 - 2", [], 5],
    ["5d6dh1dl1", [6, 1, 3, 6, 2], 11],
    ["3d6kh2", [2, 5, 4], 9],
    ["2d20kl", [17, 4], 4],
  ])("%s with %j is %i", (text, faces, total) => {
    const formula = parseFormula(text);
    for (const die of formula.dice) die.roll(() => faces.shift());
    expect(formula.value()).toBe(total);
  });

  it.each(["", "1d", "2 +", "(1", "1 2", "1d6x", "fish"])("refuses %j", (text) => {
    expect(() => parseFormula(text)).toThrow(/not a dice formula/);
  });
});
