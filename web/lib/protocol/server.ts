// The server and its venue.

export interface ServerInfo {
  version: string;
  addresses: string[];
  /** Whether the key sent is the organiser's. */
  organiser: boolean;
}

export interface Wifi {
  name: string;
  password?: string;
}

/** What the cards of every campaign carry. */
export interface Venue {
  /** Absent until one is chosen. */
  address?: string;
  /** By VEGA_URL. */
  fixed?: true;
  /** The address that the hall was given, if it no longer leads to this server. */
  lost?: string;
  /** The server's own at this moment, by number. */
  addresses: string[];
  /** And by its `.local` name. */
  named?: string;
  wifi?: Wifi;
}

export interface QrCode {
  /** Of "0" and "1". */
  rows: string[];
}
