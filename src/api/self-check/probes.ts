import type { Steps } from "./step.ts";
export function probeSteps(): Steps {
  return {};
}
