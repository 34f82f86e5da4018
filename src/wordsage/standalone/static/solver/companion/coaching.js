// The sentences and thresholds of companion/coaching.toml.

import { COACHING } from "../../data/constants.js";

export { COACHING };
export const LIMITS = COACHING.limits;

export const filled = (text, fields) => text.replace(/\{(\w+)\}/g, (_, name) => fields[name]);

export const say = (sentence, fields) => filled(COACHING.sentences[sentence], fields);
