import Handlebars from "handlebars";
import { messageOf, refuse } from "../../data/faults.ts";
import { state } from "../state.ts";
import { helpers } from "./helpers.ts";

const CORE_TEMPLATES = ["templates/generic/form-footer.hbs", "templates/generic/tab-navigation.hbs"];
const cache = new Map<string, Promise<Handlebars.TemplateDelegate>>();

Handlebars.registerHelper(helpers);

async function fetchTemplate(path: string): Promise<Handlebars.TemplateDelegate> {
  const allowed = path.startsWith(`systems/${state.manifest.id}/`) || CORE_TEMPLATES.includes(path);
  const response = allowed && /\.(hbs|html)$/.test(path) ? await fetch(path) : undefined;
  if (!response?.ok) refuse("template", `There is no template ${path}`);
  return Handlebars.compile(await response.text());
}

async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const loading = cache.get(path) ?? fetchTemplate(path);
  cache.set(path, loading);
  Handlebars.registerPartial(id, await loading);
  return loading;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<unknown[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: unknown = {}): Promise<string> {
  const template = await getTemplate(path);
  try {
    return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
  } catch (error) {
    return refuse("template", `${path}: ${messageOf(error)}`);
  }
}
