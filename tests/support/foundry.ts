// Import this first: the data models read the `foundry` global as they load.
import { _del, _replace, foundryData } from "../../standin/data/index.ts";

Object.assign(globalThis, { foundry: foundryData, _del, _replace });
