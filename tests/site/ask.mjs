// node ask.mjs SITE DAY: reads a JSON list of [route, query], and prints the replies on that day.

import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

globalThis.Date = class extends Date {
  constructor(time = `${process.argv[3]}T12:00`) {
    super(time);
  }
};

const { ask } = await import(pathToFileURL(`${process.argv[2]}/wordsage.js`));
const replies = [];
for (const [route, query] of await json(process.stdin)) replies.push(await ask(route, query));
console.log(JSON.stringify(replies));
