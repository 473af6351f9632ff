import { translator } from '@tableside/kit/shell';
import messages from './en/outside.json';

export const t = /* @__PURE__ */ translator('outside', messages);
