import { masked, oneLine } from "./escapes.ts";

/** A line without its markup. Its escaped signs are still masked. */
export interface Line {
  /** Counted from 1. */
  number: number;
  text: string;
  bulleted: boolean;
  /** For a line that starts with ">": all that follows it. */
  quotation: string | undefined;
}

export const LINE_END = /\r\n|[\n\r\u0085\u2028\u2029]/;

const BB_TAGS =
  "[biu]|h[1-6r]?|size|color|colour|font|center|left|right|indent|quote|code|spoiler|list|ul|ol|table|t[rdh]";
const TAGS = new RegExp(
  `\\[/?(?:${BB_TAGS})(?:=[^\\][]{0,80})?\\]|\\[/(?:li|\\*)\\]|</?(?:[biup]|strong|em|br|h[1-6]|ul|ol|li) ?/?>`,
  "gi",
);
const BULLET = /^(?:[-–—+*](?: |(?=\p{L}))|[•·◦▪●■‣►\uf0b7] ?|\d{1,2}[.)] )/u;

function withoutMarkup(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\[(?:\*|li)\]/gi, "- ")
    .replace(/\[\/t[dh]\]|\|/gi, " ")
    .replace(TAGS, "")
    .replace(/(?<=[\w)\]])(?: \* |\*)(?=\d)/g, " × ")
    .replace(/^\* /, "- ")
    .replace(/[*`]|(?<![\p{L}\d_])_+|(?<!_)_+(?![\p{L}\d_])/gu, "");
}

/** The lines that hold anything, whether they were typed plainly, in BBCode or in Markdown. */
export function linesOf(text: string): Line[] {
  return text.split(LINE_END).flatMap((raw, index) =>
    // A forum list is often typed on one line.
    masked(oneLine(raw))
      .split(/(?=\[\*\])/)
      .flatMap((piece): Line[] => {
        const quotation = /^> ?(.*)$/.exec(piece)?.[1];
        const bare = oneLine(withoutMarkup(piece.replace(/^[> ]+/, ""))).replace(/^#+ ?/, "");
        const rest = bare.replace(BULLET, "");
        // What has no letter or digit is a rule or a table's border.
        if (!/[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(rest) && !quotation) return [];
        return [{ number: index + 1, text: rest, bulleted: rest !== bare, quotation }];
      }),
  );
}
