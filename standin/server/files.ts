import { readFile, realpath } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { extname, join, sep } from "node:path";

const MEDIA_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webp": "image/webp",
  ".jpg": "image/jpeg",
  ".woff2": "font/woff2",
};

export function respond(response: ServerResponse, status: number, body: string | Buffer, extension = ""): void {
  response.writeHead(status, {
    "Content-Type": MEDIA_TYPES[extension] ?? "text/plain; charset=utf-8",
    "Cache-Control": "no-cache",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "SAMEORIGIN",
  });
  response.end(body);
}

/** Serves a file only if it really lies inside `root`, whatever dots or links lead to it. */
export async function serveFile(response: ServerResponse, root: string, urlPath: string): Promise<void> {
  try {
    const file = await realpath(join(root, decodeURIComponent(urlPath)));
    if (file.startsWith((await realpath(root)) + sep)) respond(response, 200, await readFile(file), extname(file));
    else respond(response, 404, "Not found");
  } catch {
    respond(response, 404, "Not found");
  }
}
