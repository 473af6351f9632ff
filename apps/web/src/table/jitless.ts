import { config } from 'zod';

// Otherwise zod tries `new Function` as it builds a schema, which the content security policy forbids.
config({ jitless: true });
