/** Whether a proxy says that no server is behind it. Cloudflare's tunnels use 520 to 530 for that.
 * @param {number} status */
export const meansNoServer = (status) => /50[234]|52.|530/.test(`${status}`);
