import { load } from './storage.ts';

interface Preferences {
  name: string;
  theme: 'auto' | 'light' | 'dark';
  volume: number;
  muted: boolean;
  music: boolean;
  hints: boolean;
  hintsSeen: string[];
}

export const preferences = $state(
  load<Preferences>('preferences', {
    name: '',
    theme: 'auto',
    volume: 0.6,
    muted: false,
    music: false,
    hints: true,
    hintsSeen: [],
  }),
);
