import type { Assist } from '../../../components/assists';
import type { CameraMode } from '../../layout/camera';
import type { TouchLayout } from '../../layout/pads';
import { DEFAULT_BINDINGS, type Bindings } from './bindings';

export interface Settings {
  /** What friends see. Empty until one is chosen. */
  name: string;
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
  autoBrake: boolean;
  steeringHelp: boolean;
  brakingLine: boolean;
  /** Whether the player has had the one offer of those three. */
  helpOffered: boolean;
  touch: TouchLayout;
  bindings: Bindings;
}

export const DEFAULT_SETTINGS: Settings = {
  name: '',
  musicVolume: 0.6,
  effectsVolume: 0.8,
  camera: 'auto',
  units: 'kmh',
  expandedHud: false,
  reducedMotion: 'auto',
  quality: 'auto',
  autoThrottle: false,
  autoBrake: false,
  steeringHelp: false,
  brakingLine: false,
  helpOffered: false,
  touch: { steering: 'slider', leftHanded: false, size: 'medium' },
  bindings: DEFAULT_BINDINGS,
};

/** The help that acts on the car. The braking line only shows. */
export const assistsOf = ({ autoBrake, steeringHelp }: Settings): Assist[] => [
  ...(autoBrake ? ['brake' as const] : []),
  ...(steeringHelp ? ['steer' as const] : []),
];
