import Handlebars from "handlebars";
import ts from "typescript";

/** A string that starts with `SEP.`. A prefix is one that code completes: `SEP.Outcome.${outcome}`. */
export interface KeyUse {
  text: string;
  prefix: boolean;
}

export interface KeyReport {
  missing: string[];
  unused: string[];
  /** Keys that are given twice, or as both a string and a parent. */
  clashing: string[];
}

/** Under each of these, Foundry reads the labels of a data model's fields. */
const PREFIXES = "LOCALIZATION_PREFIXES";

function isKey(text: string): boolean {
  return /^SEP\.[\w.-]*$/.test(text);
}

export function keysInScript(source: string): KeyUse[] {
  const uses: KeyUse[] = [];
  const visit = (node: ts.Node): void => {
    if ((ts.isStringLiteralLike(node) || ts.isTemplateHead(node)) && isKey(node.text)) {
      const { parent } = node;
      const added = ts.isBinaryExpression(parent) && parent.operatorToken.kind === ts.SyntaxKind.PlusToken;
      const forFields = ts.isPropertyDeclaration(parent.parent) && parent.parent.name.getText() === PREFIXES;
      if (forFields) uses.push({ text: `${node.text}.FIELDS.`, prefix: true });
      else uses.push({ text: node.text, prefix: ts.isTemplateHead(node) || (added && parent.left === node) });
    }
    // A type such as `SEP.${string}` shows nothing to anyone.
    if (!ts.isTypeNode(node) || ts.isExpressionWithTypeArguments(node)) ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("source.ts", source, ts.ScriptTarget.Latest, true));
  return uses;
}

class TemplateKeys extends Handlebars.Visitor {
  readonly uses: KeyUse[] = [];
  private readonly joined = new Set<unknown>();

  override SubExpression(expression: hbs.AST.SubExpression): void {
    if (expression.path.original === "concat") this.joined.add(expression.params[0]);
    super.SubExpression(expression);
  }

  override StringLiteral(literal: hbs.AST.StringLiteral): void {
    if (isKey(literal.value)) this.uses.push({ text: literal.value, prefix: this.joined.has(literal) });
  }

  /** Foundry translates some attributes by itself, as in `data-tooltip="SEP.Lock"`. */
  override ContentStatement({ value }: hbs.AST.ContentStatement): void {
    for (const match of value.matchAll(/\bSEP\.[A-Za-z][\w.-]*/g)) {
      this.uses.push({ text: match[0], prefix: match.index + match[0].length === value.length });
    }
  }
}

export function keysInTemplate(source: string): KeyUse[] {
  const visitor = new TemplateKeys();
  visitor.accept(Handlebars.parse(source));
  return visitor.uses;
}

/** Every key of a language file, which may mix dotted and nested keys. */
export function flattenKeys(value: unknown, key = ""): string[] {
  if (typeof value !== "object" || value === null) return [key];
  return Object.entries(value).flatMap(([name, member]) => flattenKeys(member, key ? `${key}.${name}` : name));
}

function covers({ text, prefix }: KeyUse, key: string): boolean {
  // A bare `SEP.${…}` would excuse every key.
  return prefix ? text !== "SEP." && key.startsWith(text) : key === text;
}

/** Compares the keys of a language file with those in use. `implied` are the keys that Foundry reads by itself. */
export function compareKeys(keys: string[], uses: KeyUse[], implied: string[] = []): KeyReport {
  const all = [...uses, ...implied.map((text) => ({ text, prefix: false }))];
  const missing = all.filter((use) => !keys.some((key) => covers(use, key)));
  return {
    missing: [...new Set(missing.map(({ text, prefix }) => (prefix ? `${text}*` : text)))],
    unused: keys.filter((key) => !all.some((use) => covers(use, key))),
    clashing: keys.filter((key, at) => keys.indexOf(key) !== at || keys.some((other) => other.startsWith(`${key}.`))),
  };
}
