export interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
}

export class Die {
  readonly number: number;
  readonly faces: number;
  readonly modifiers: string[];
  results: DieResult[] = [];

  constructor(number: number, faces: number, modifiers: string[]) {
    this.number = number;
    this.faces = faces;
    this.modifiers = modifiers;
  }

  get formula(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number {
    return this.values.reduce((sum, value) => sum + value, 0);
  }

  roll(face: (faces: number) => number): void {
    if (this.number > 999) throw new Error("No more than 999 dice can be rolled at once");
    this.results = Array.from({ length: this.number }, () => ({ result: face(this.faces), active: true }));
    for (const modifier of this.modifiers) {
      const count = Number(modifier.slice(2) || 1);
      const rising = this.results.filter(({ active }) => active).sort((a, b) => a.result - b.result);
      const dropped = modifier.startsWith("k") ? Math.max(0, rising.length - count) : count;
      const fromBottom = modifier.startsWith("kh") || modifier.startsWith("dl");
      for (const result of (fromBottom ? rising : rising.toReversed()).slice(0, dropped)) {
        Object.assign(result, { active: false, discarded: true });
      }
    }
  }
}

export interface Formula {
  text: string;
  dice: Die[];
  /** The total, once the dice have been rolled. */
  value(): number;
}

const TOKEN = /\d*d\d+(?:[kd][hl]\d*)*|\d+(?:\.\d+)?|\S/gi;

/** Parses dice, numbers, the four operators and parentheses. Anything else is an error. */
export function parseFormula(source: string): Formula {
  const tokens = source.toLowerCase().match(TOKEN) ?? [];
  const dice: Die[] = [];
  type Node = Omit<Formula, "dice">;
  const fail = (): never => {
    throw new Error(`"${source}" is not a dice formula that the stand-in can read`);
  };
  const atom = (): Node => {
    const token = tokens.shift() ?? fail();
    if (token === "(") {
      const inner = sum();
      return tokens.shift() === ")" ? { text: `(${inner.text})`, value: () => inner.value() } : fail();
    }
    if (token === "-" || token === "+") {
      const inner = atom();
      return token === "+" ? inner : { text: `-${inner.text}`, value: () => -inner.value() };
    }
    const [, number, faces, modifiers = ""] = /^(\d*)d(\d+)(.*)$/.exec(token) ?? [];
    if (faces === undefined) return /^\d/.test(token) ? { text: token, value: () => Number(token) } : fail();
    const die = new Die(Number(number || 1), Number(faces), modifiers.match(/[kd][hl]\d*/g) ?? []);
    dice.push(die);
    return { text: die.formula, value: () => die.total };
  };
  const chain = (operand: () => Node, operators: Record<string, (a: number, b: number) => number>): Node => {
    let node = operand();
    for (let apply = operators[tokens[0] ?? ""]; apply; apply = operators[tokens[0] ?? ""]) {
      const [left, operator, right, combine] = [node, tokens.shift(), operand(), apply];
      node = { text: `${left.text} ${operator} ${right.text}`, value: () => combine(left.value(), right.value()) };
    }
    return node;
  };
  const product = (): Node => chain(atom, { "*": (a, b) => a * b, "/": (a, b) => a / b });
  const sum = (): Node => chain(product, { "+": (a, b) => a + b, "-": (a, b) => a - b });
  const whole = sum();
  return tokens.length > 0 ? fail() : { ...whole, dice };
}
