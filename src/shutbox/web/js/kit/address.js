/** The address bar. */

export const asked = () => new URLSearchParams(location.search);

/** An address that people can read. @param {string} path @param {Record<string, string>} query */
export const withQuery = (path, query) =>
  `${path}?${new URLSearchParams(query)}`.replaceAll("%2C", ",").replace(/\?$/, "");

/** Gives the screen on show another address. @param {string} address */
export const readdress = (address) => history.replaceState(null, "", address);
