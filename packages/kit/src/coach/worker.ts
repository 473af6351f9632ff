// What a coach's worker imports. The page asks it through `askerOf`.
export { expose } from 'comlink';
