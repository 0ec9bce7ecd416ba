import type { CameraMode } from '../layout/camera';
import type { TouchLayout } from '../layout/pads';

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
}
