import { knownOptions, messageOf, strict } from "../data/faults.ts";
import type { Data } from "../data/operators.ts";
import { controls } from "./controls.ts";
import { h } from "./dom.ts";
import { _loc } from "./i18n.ts";

interface NoticeOptions {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
  console?: boolean;
}

const LIFETIME = 5000;
const MOST_SHOWN = 5;

function notifier(type: string): (message: unknown, options?: NoticeOptions) => void {
  return (given, options = {}) => {
    knownOptions(`ui.notifications (${type})`, options, ["localize", "format", "permanent", "console"]);
    const message = options.localize || options.format ? _loc(messageOf(given), options.format) : messageOf(given);
    controls.notifications.push({ type, message });
    const notice = h("div", { class: `notification ${type}` });
    // Whether core escapes this is unconfirmed, so the caller must.
    notice.innerHTML = message;
    const list = document.querySelector("#notifications");
    list?.append(notice);
    if (list && list.children.length > MOST_SHOWN) list.firstElementChild?.remove();
    if (!options.permanent) setTimeout(() => notice.remove(), LIFETIME);
  };
}

export const notifications = strict("ui.notifications", {
  info: notifier("info"),
  warn: notifier("warning"),
  error: notifier("error"),
});
