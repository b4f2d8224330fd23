import { fail } from "./shell.js";

/**
 * Where the site will be served, as a folder.
 * @param {string | undefined} text the value of KNIGHTWAVE_SITE_URL
 * @returns {URL | undefined}
 */
export function siteAddress(text) {
  if (!text?.trim()) return undefined;
  const address = URL.canParse(text) ? new URL(text) : undefined;
  const { protocol = "", search, hash, username, password } = address ?? {};
  if (!address || !/^https?:$/.test(protocol) || search || hash || username || password)
    fail(
      `KNIGHTWAVE_SITE_URL must be an address such as https://example.com/knightwave/, not "${text}".`,
    );
  address.pathname = address.pathname.replace(/(\/index\.html|\/)?$/, "/");
  return address;
}
