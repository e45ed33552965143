import * as z from "zod";

/** Text of `min` to `max` code points. A lone surrogate is refused, since it has no UTF-8 form to hash or store. */
export const text = (min: number, max: number) =>
  z
    .string()
    .refine((value) => !/\p{Surrogate}/u.test(value), "Not valid Unicode text: it holds half of a surrogate pair")
    .refine((value) => {
      const { length } = [...value];
      return length >= min && length <= max;
    }, `Expected ${min} to ${max} characters`)
    .meta({ minLength: min, maxLength: max });
