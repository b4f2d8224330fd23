// As lit-html loads, it takes the name of its Trusted Types policy, which a host's own copy needs,
// and adds itself to a list, which makes the host's copy warn. So for that instant it sees stand-ins.

interface Policy {
  createHTML(markup: string): unknown;
}

declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy };

/** lit-html passes only the literal text of our templates, never a value. */
const rules: Policy = { createHTML: (markup) => markup };

function createPolicy(): Policy {
  // The second name is for a host that allows only that one.
  for (const name of ["knightwave", "lit-html"]) {
    try {
      return trustedTypes.createPolicy(name, rules);
    } catch {}
  }
  return rules;
}

let policy: Policy | undefined;

/** Made on first use, so that only the copy of lit-html that renders takes a name. */
const lazyPolicy: Policy = {
  createHTML(markup) {
    policy ??= createPolicy();
    return policy.createHTML(markup);
  },
};

const standIns = { trustedTypes: { createPolicy: () => lazyPolicy }, litHtmlVersions: [] };

const hidden = Object.entries(standIns).map(([name, value]) => {
  const original = Object.getOwnPropertyDescriptor(globalThis, name);
  Reflect.defineProperty(globalThis, name, { value, configurable: true, writable: true });
  return { name, original };
});

export function restoreGlobals(): void {
  for (const { name, original } of hidden) {
    if (original) Reflect.defineProperty(globalThis, name, original);
    else Reflect.deleteProperty(globalThis, name);
  }
}
