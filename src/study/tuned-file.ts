import { isMap, isScalar, parseDocument, stringify } from 'yaml';
import type { Settings } from '../scenario/params.js';

/** A scenario's text with other defaults. Only those values change, so comments and layout stay as they were. */
export function withDefaults(text: string, settings: Settings): string {
  return Object.entries(settings).reduce((current, [name, value]) => {
    const document = parseDocument(current);
    const entry = document.getIn(['params', name], true);
    const node = isMap(entry) ? entry.get('default', true) : entry;
    if (isScalar(node) && node.range && !node.anchor) {
      return current.slice(0, node.range[0]) + stringify(value).trim() + current.slice(node.range[1]);
    }
    // It is a parameter of the system, which the file does not name yet.
    document.setIn(isMap(entry) ? ['params', name, 'default'] : ['params', name], value);
    return document.toString({ lineWidth: 120 });
  }, text);
}
