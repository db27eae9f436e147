/** Rolls through Foundry, so that manual entry and dice modules work. Nobody is asked to enter a secret roll. */
export function throwDice(formula: string, secret = false): Promise<Roll> {
  return new Roll(formula).evaluate({ allowInteractive: !secret });
}

export function facesOfRoll(roll: Roll): number[] {
  return roll.dice.flatMap((die) => die.results.map(({ result }) => result));
}

interface Dice3d {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

function dice3d(): Dice3d | undefined {
  // A module adds it, so the types do not have it.
  return (game as { dice3d?: Dice3d }).dice3d;
}

/** If the dice never report, as in a hidden tab, the sheet must still catch up. */
const LONGEST_THROW = 15_000;

const inTheAir = new Map<string, () => void>();

/** Whether this client's 3D dice for a card have yet to land. */
export function isInTheAir(message: string): boolean {
  return inTheAir.has(message);
}

export function holdUntilLanded(message: string, onLanding: () => void): void {
  if (!dice3d()) return;
  inTheAir.set(message, onLanding);
  setTimeout(() => land(message), LONGEST_THROW);
}

function land(message: string): void {
  const onLanding = inTheAir.get(message);
  inTheAir.delete(message);
  onLanding?.();
}

export async function watchLanding(message: string): Promise<void> {
  if (!isInTheAir(message)) return;
  // The dice module starts its animation in the same hook that calls this, perhaps after it.
  await Promise.resolve();
  await dice3d()?.waitFor3DAnimationByMessageID(message);
  land(message);
}
