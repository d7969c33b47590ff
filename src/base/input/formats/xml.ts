// XML as a plain tree.
import { XmlElement as Parsed, parseXml, XmlError, XmlText } from '@rgrove/parse-xml';
import { InputError } from '../error.js';
import type { Source } from '../text.js';

/** A tag's attributes are parsed all at once. */
const LONGEST_TAG = 250_000;
const MOST_NESTING = 100;

/** Names have no namespace prefix. */
export interface XmlElement {
  name: string;
  attributes: Readonly<Record<string, string | undefined>>;
  children: XmlElement[];
  /** Its own text, without its children's. */
  text: string;
}

const unprefixed = (name: string): string => name.slice(name.indexOf(':') + 1);

function treeOf({ name, attributes, children }: Parsed, depth: number): XmlElement {
  if (depth > MOST_NESTING) throw new RangeError();
  return {
    name: unprefixed(name),
    attributes: Object.fromEntries(Object.entries(attributes).map(([key, value]) => [unprefixed(key), value])),
    children: children.flatMap((child) => (child instanceof Parsed ? treeOf(child, depth + 1) : [])),
    text: children.map((child) => (child instanceof XmlText ? child.text : '')).join(''),
  };
}

/** The root element. */
export function readXml({ name, text }: Source): XmlElement {
  if (new RegExp(`<[^<]{${LONGEST_TAG}}`).test(text))
    throw new InputError(`${name}: found an XML tag or text longer than the limit of ${LONGEST_TAG} characters.`);
  if (text.includes('<!DOCTYPE'))
    throw new InputError(`${name}: found a DOCTYPE or entities of its own, expected plain XML. They are not read.`);
  try {
    return treeOf(parseXml(text.trim(), { ignoreUndefinedEntities: true }).root as Parsed, 1);
  } catch (fault) {
    // Far deeper nesting overflows the parser's stack, with the same kind of error.
    if (fault instanceof RangeError) throw new InputError(`${name}: XML elements nest more than ${MOST_NESTING} deep.`);
    if (!(fault instanceof XmlError)) throw fault;
    throw new InputError(`${name}:${fault.line}: not valid XML: ${fault.message.split(' (line ')[0].slice(0, 100)}.`);
  }
}

/** The elements that a path of names leads to from this one, in the file's order. */
export function elementsAt(element: XmlElement, ...path: string[]): XmlElement[] {
  return path.reduce(
    (parents, step) => parents.flatMap(({ children }) => children.filter(({ name }) => name === step)),
    [element],
  );
}
