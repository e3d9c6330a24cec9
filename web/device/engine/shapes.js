/** What a request or a saved game may say. Nothing is coerced, and no field is passed over. */

/** @type {Device.Shape} */
export const isNumber = Number.isSafeInteger;

/** @type {Device.Shape} */
export const isText = (given) => typeof given === "string";

/** @type {(choices: unknown[]) => Device.Shape} */
export const oneOf = (choices) => (given) => choices.includes(given);

/** @type {(shape: Device.Shape) => Device.Shape} */
export const optional = (shape) => (given) => given === undefined || shape(given);

/** @type {(shape: Device.Shape) => Device.Shape} */
export const nullable = (shape) => optional((given) => given === null || shape(given));

/** @type {(shape: Device.Shape, most: number) => Device.Shape} */
export const listOf = (shape, most) => (given) =>
  Array.isArray(given) && given.length <= most && given.every(shape);

/** @type {(fields: Record<string, Device.Shape>) => Device.Shape} */
export const objectOf = (fields) => (given) =>
  given?.constructor === Object &&
  Object.entries({ ...fields, ...given }).every(
    ([name]) => Object.hasOwn(fields, name) && fields[name](Object(given)[name]),
  );

export const isFlag = optional(oneOf([true, false]));
