/** What the shell tells the scripts. @type {Boot} */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "");
