// npm run template
import fs from "node:fs";
import path from "node:path";
import { loadDataModels } from "./checks/data-models.ts";
import { renderTemplate } from "./checks/template.ts";
import { ROOT } from "./paths.ts";

fs.writeFileSync(path.join(ROOT, "template.json"), renderTemplate(await loadDataModels()));
console.log("Wrote template.json");
