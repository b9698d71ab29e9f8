import { DRIVER_NAME, type Form } from '../forms.ts';

export const ATTRIBUTE_NAME: Form = {
  test: (text) => {
    const parts = text.split('/');
    // The server passes over a name with several slashes.
    if (parts.length > 2) return true;
    return /^[A-Za-z_]\w{0,31}$/.test(parts.pop() ?? '') && parts.every(DRIVER_NAME.test);
  },
  is: "an identifier of at most 32 characters, which may follow a domain and '/'",
};

export const FULL_ATTRIBUTE_NAME: Form = {
  test: (text) => text.includes('/') && ATTRIBUTE_NAME.test(text),
  is: "a domain, '/' and an identifier of at most 32 characters",
};
