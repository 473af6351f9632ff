import { afterEach } from 'vitest';
import { cleanUp } from './scratch.ts';

afterEach(cleanUp);
