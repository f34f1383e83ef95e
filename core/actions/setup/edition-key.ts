import * as z from 'zod';

export const editionKey = z
  .string()
  .regex(
    /^[A-Za-z0-9][\w-]{0,63}$/,
    'an edition key is up to 64 letters, digits, dashes and underscores, such as spring-2027.',
  )
  .refine(
    (key) => !(key in Object.prototype) && key !== 'toJSON',
    'that word cannot be an edition key. Add the year to it.',
  );
