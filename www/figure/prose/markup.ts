// Finds the prose that speaks of a figure, now and as it is added.

import { readWish, type Wish } from "./wish.js";

type Root = Document | ShadowRoot;

const LINK = 'a[href*="figure="]';
const MARKUP = `output, ${LINK}, [data-figure][data-set]`;

export interface Markup {
  outputs: HTMLOutputElement[];
  links: Map<HTMLAnchorElement, Wish>;
  sections: HTMLElement[];
  /** The rest, with the ids that they name. */
  others: [Element, string][];
}

/** The wish in an address, if that is this page's and names a figure. */
export function wishIn(address: string, host: HTMLElement): Wish | undefined {
  const [page, fragment = ""] = address.split("#");
  const wish = readWish(fragment);
  const [here] = host.ownerDocument.URL.split("#");
  return page === here && wish.figure !== null ? wish : undefined;
}

export const noMarkup = (): Markup => ({ outputs: [], links: new Map(), sections: [], others: [] });

export function markupOf(host: HTMLElement): Markup {
  const markup = noMarkup();
  const { id } = host;
  // Without an id, only its own caption can speak of it.
  const root = id ? (host.getRootNode() as Root) : host;
  for (const element of root.querySelectorAll<HTMLElement>(MARKUP)) {
    const wish = element.matches(LINK)
      ? wishIn((element as HTMLAnchorElement).href, host)
      : undefined;
    const isOutput = element.matches("output");
    const subject = wish?.figure ?? element.getAttribute(isOutput ? "for" : "data-figure");
    if (subject && subject !== id) markup.others.push([element, subject]);
    else if (wish) markup.links.set(element as HTMLAnchorElement, wish);
    else if (isOutput && (subject || host.contains(element)))
      markup.outputs.push(element as HTMLOutputElement);
    else if (subject) markup.sections.push(element);
  }
  return markup;
}

/** Those that name nothing on the page. A form's output may name several fields. */
export const straysOf = ({ others }: Markup): Markup["others"] =>
  others.filter(
    ([element, id]) => !id.includes(" ") && !(element.getRootNode() as Root).getElementById?.(id),
  );

export const sectionOf = ({ sections }: Markup, element?: Element): HTMLElement | undefined =>
  element && sections.findLast((section) => section.contains(element));

/** One observer serves all the figures of a page. */
const listeners = new WeakMap<Node, Set<() => void>>();

export function watchMarkup(host: HTMLElement, changed: () => void, signal: AbortSignal): void {
  const root = host.getRootNode();
  const all = listeners.get(root) ?? new Set();
  if (!listeners.has(root)) {
    const hasSome = (node: Node) =>
      node.nodeType === Node.ELEMENT_NODE &&
      ((node as Element).matches(MARKUP) || (node as Element).querySelector(MARKUP));
    new MutationObserver((records) => {
      const nodes = records.flatMap(({ addedNodes, removedNodes }) => [
        ...addedNodes,
        ...removedNodes,
      ]);
      if (all.size && nodes.some(hasSome)) for (const listener of all) listener();
    }).observe(root, { childList: true, subtree: true });
  }
  listeners.set(root, all.add(changed));
  signal.addEventListener("abort", () => all.delete(changed));
}
