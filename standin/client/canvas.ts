import { strict } from "../data/faults.ts";
import { controls } from "./controls.ts";
import { allTokens } from "./documents/scene.ts";

/** There is no map. A test selects tokens through `standin.selectedTokens`. */
export const canvas = strict("canvas", {
  tokens: strict("canvas.tokens", {
    get controlled() {
      const selected = allTokens().filter(
        ({ uuid, actor }) => controls.selectedTokens.includes(uuid) && actor?.isOwner,
      );
      return selected.map((document) => strict("Token", { document, actor: document.actor }));
    },
  }),
});
