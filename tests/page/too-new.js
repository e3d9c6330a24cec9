// What browsers.test.js must find. This is never run.

[2, 1].toSorted().at(-1);
AbortSignal.any([]);
document.createElement("p").showPopover();
"ab".replace(/(?<=a)b/, "");
