import type { CameraMode } from '../../layout/camera';
import type { TouchLayout } from '../../layout/pads';
import { DEFAULT_BINDINGS, type Bindings } from './bindings';

export interface Settings {
  /** From 0 to 1. */
  musicVolume: number;
  effectsVolume: number;
  /** `auto` is the chase view, or north-up under reduced motion. */
  camera: CameraMode | 'auto';
  units: 'kmh' | 'mph';
  expandedHud: boolean;
  /** `auto` follows the system's preference. */
  reducedMotion: 'auto' | 'on' | 'off';
  quality: 'auto' | 'low' | 'medium' | 'high';
  autoThrottle: boolean;
  touch: TouchLayout;
  bindings: Bindings;
}

export const DEFAULT_SETTINGS: Settings = {
  musicVolume: 0.6,
  effectsVolume: 0.8,
  camera: 'auto',
  units: 'kmh',
  expandedHud: false,
  reducedMotion: 'auto',
  quality: 'auto',
  autoThrottle: false,
  touch: { steering: 'slider', leftHanded: false, size: 'medium' },
  bindings: DEFAULT_BINDINGS,
};
