import path from "node:path";
import { Marked, Renderer, type Token } from "marked";

export interface Page {
  /** Plain text. Empty if the Markdown does not begin with a heading of the first level. */
  title: string;
  html: string;
}

function plainText(tokens: Token[] = []): string {
  const textOf = (token: Token): string => {
    if (token.type === "image" || token.type === "html") return "";
    if ("tokens" in token) return plainText(token.tokens);
    return "text" in token ? String(token.text) : " ";
  };
  return tokens.map(textOf).join("");
}

/**
 * Foundry makes links of `[[…]]` and `@UUID[…]` even in code, but only within one text node. An element around the
 * bracket prevents it, and unlike an invisible character does not spoil a copy of the example.
 */
function inert(html: string): string {
  return html.replace(/\[(?=\[)|(?<=@\w+)\[/g, "<span>[</span>");
}

/** One Markdown file as a journal page. `uuids` gives the page of each file that is in the guide. */
export function renderPage(markdown: string, uuids: ReadonlyMap<string, string>): Page {
  const plain = new Renderer();
  const escaped = (text: string): string => plain.text({ type: "text", raw: text, text });
  const marked = new Marked({
    renderer: {
      code: (token) => inert(plain.code(token)),
      codespan: (token) => inert(plain.codespan(token)),
      image: () => "",
      // Other tags may name files that Foundry lacks, or be a placeholder such as <name>.
      html({ text }) {
        if (/^\s*<(!--|img\b)/i.test(text)) return "";
        return /^<\/?(br|kbd) ?\/?>$/i.test(text) ? text : escaped(text);
      },
      link({ href, tokens }) {
        if (/^(https?|mailto):/i.test(href)) return false;
        const uuid = uuids.get(path.posix.normalize(href.replace(/#.*/, "")));
        // A brace would end the label.
        const label = escaped(plainText(tokens).replace(/[{}]/g, ""));
        return uuid && label ? `@UUID[${uuid}]{${label}}` : this.parser.parseInline(tokens);
      },
    },
  });
  const [first, ...rest] = marked.lexer(markdown.trimStart());
  const title = first?.type === "heading" && first.depth === 1 ? plainText(first.tokens) : "";
  return { title, html: marked.parser(rest).replaceAll("<p></p>\n", "") };
}
