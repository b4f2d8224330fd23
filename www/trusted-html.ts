// Stands in for lit-html's Trusted Types policy, whose name a host's own lit-html needs.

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
export const lazyPolicy: Policy = {
  createHTML(markup) {
    policy ??= createPolicy();
    return policy.createHTML(markup);
  },
};
