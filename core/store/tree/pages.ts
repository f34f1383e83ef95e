import type { Pages } from '../../model/pages.ts';
import { projectOne } from '../projection.ts';
import { byId, type Shape, text } from './shapes.ts';

export const pagesProjection = projectOne({ path: 'pages', from: ({ pages }) => pages, build: (pages) => pages });

export const storedPages: Shape<Pages> = byId(text);
