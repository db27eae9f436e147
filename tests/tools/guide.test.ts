import { ClassicLevel } from "classic-level";
import { describe, expect, test } from "vitest";
import { buildGuide, GUIDE_PAGES, readGuide } from "../../tools/build/guide.ts";
import { renderPage } from "../../tools/build/guide-page.ts";
import { scratchFolder } from "../support/folders.ts";

describe("a page", () => {
  const body = (markdown) => renderPage(`# Title\n\n${markdown}`, new Map([["rules.md", "RULES"]])).html.trim();

  test("is named by its first heading, which it does not repeat", () => {
    expect(renderPage("# Fights & `mecha`\n\nText", new Map())).toEqual({
      title: "Fights & mecha",
      html: "<p>Text</p>\n",
    });
  });

  test.each([
    ["[the **rules** & `<more>`](./rules.md#dice)", "<p>@UUID[RULES]{the rules &amp; &lt;more&gt;}</p>"],
    ["[a {b}](rules.md)", "<p>@UUID[RULES]{a b}</p>"],
    ["[*tools*](development.md), [up](../rules.md), [here](#limits)", "<p><em>tools</em>, up, here</p>"],
    ["[site](https://example.org/rules.md)", '<p><a href="https://example.org/rules.md">site</a></p>'],
    ['![A sheet](sheet.png)\n\n<img src="a.png">\n\n<!-- note -->\n\nText', "<p>Text</p>"],
    ["Type <name>, then <kbd>Enter</kbd>", "<p>Type &lt;name&gt;, then <kbd>Enter</kbd></p>"],
    ["`[[/skill prowl]]` [[/skill prowl]]", "<p><code><span>[</span>[/skill prowl]]</code> [[/skill prowl]]</p>"],
    ["```\n@UUID[x] a[0] <b>\n```", "<pre><code>@UUID<span>[</span>x] a[0] &lt;b&gt;\n</code></pre>"],
  ])("renders %j", (markdown, html) => {
    expect(body(markdown)).toBe(html);
  });
});

describe("the guide", () => {
  const files = { "a.md": "# One\n\n[Next](b.md)", "b.md": "# Two", "untitled.md": "## Three" };

  test("has the listed pages in order, linked by UUID", () => {
    const { _id, pages } = readGuide(scratchFolder(files), ["b.md", "a.md"]);
    expect(pages.toSorted((a, b) => a.sort - b.sort).map(({ name }) => name)).toEqual(["Two", "One"]);
    expect(pages[1].text.content).toContain(
      `@UUID[Compendium.sep-d100.guide.JournalEntry.${String(_id)}.JournalEntryPage.${String(pages[0]._id)}]{Next}`,
    );
  });

  test("keeps a page's id when its text, title and place change", () => {
    const before = readGuide(scratchFolder(files), ["a.md", "b.md"]);
    const after = readGuide(scratchFolder({ "b.md": "# Renamed\n\nNew" }), ["b.md"]);
    expect([after._id, after.pages[0]._id]).toEqual([before._id, before.pages[1]._id]);
  });

  test.each([
    ["gone.md", /The guide lists gone\.md/],
    ["untitled.md", /untitled\.md must begin with a "# Title"/],
  ])("refuses %s", (file, message) => {
    expect(() => readGuide(scratchFolder(files), ["a.md", file])).toThrow(message);
  });

  test("compiles the project's docs to one stamped entry and its pages", async () => {
    const target = scratchFolder();
    const stamp = { coreVersion: "14.366", systemId: "sep-d100", systemVersion: "1.0.0" };
    await buildGuide("docs", target, stamp);
    const pack = new ClassicLevel(target, { valueEncoding: "json" });
    const stored = await pack.iterator().all();
    await pack.close();
    expect(stored.map(([key]) => key.split("!")[1])).toEqual(["journal", ...GUIDE_PAGES.map(() => "journal.pages")]);
    for (const [, document] of stored) expect(document._stats).toEqual(stamp);
  });
});
