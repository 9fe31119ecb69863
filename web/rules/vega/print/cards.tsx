// Players' and referees' cards, eight to a page, or six with the wifi.
import "./cards.css";
import { wifiText } from "../../../lib/address";
import type { Campaign } from "../../../lib/campaign";
import { cardLink, type Holder, shortCode } from "../../../lib/organiser/cards";
import { bare } from "../../../lib/organiser/venue";
import type { IssuedCard, Venue } from "../../../lib/protocol";
import { Icon } from "../../../lib/ui/icon";
import { Qr } from "../../../lib/ui/qr";
import { tint } from "../../common/colour";
import { ArmyTag, Emblem } from "../chart/emblem";
import { range } from "../chart/geometry";
import type { VegaView } from "../view";
import { armyName } from "../words";
import { Sheet } from "./parts";
import { t } from "./words";

/** Letters of the names and the address together, beyond which the type is made smaller. */
const SIZES = { small: 115, tiny: 150 };

interface Props {
  campaign: Campaign<VegaView>;
  view: VegaView;
  venue: Venue;
  origin: string;
}

export function holderName(view: VegaView, { role, id }: Pick<Holder, "role" | "id">): string {
  if (role === "player") return armyName(view, id);
  return id === "referee" ? t("referee") : id;
}

function Card({
  campaign,
  view,
  venue: { wifi, named },
  origin,
  card,
}: Props & { card: IssuedCard }) {
  const army = card.role === "player" ? view.armies[card.id] : undefined;
  const alliance = army && view.alliances[army.alliance];
  const name = holderName(view, card);
  const letters = `${name}${army?.commander ?? ""}${origin}`.length;
  const size =
    letters > SIZES.tiny ? "tiny" : (letters > SIZES.small || name.length > 48) && "small";
  const link = cardLink(origin, campaign.id, card);
  return (
    <article class="key-card tinted" style={tint(alliance?.colour ?? "#0e1930")}>
      <p class="line key-card-band">
        {alliance ? <Emblem alliance={alliance} /> : <Icon name="key" />}
        <span class="clip">{alliance?.name ?? t("referee")}</span>
      </p>
      <div class="key-card-who" data-size={size}>
        <h2>{name}</h2>
        <p>
          {army && <ArmyTag view={view} id={card.id} />} {army?.commander}
        </p>
      </div>
      <Qr text={link} label={t("qr", { name })} apiKey={campaign.key} />
      <p class="key-card-how">
        {t("scan")} <b>{bare(origin)}/join</b> {t("type")}
        <span class="key-card-code">{shortCode(card)}</span>
      </p>
      <footer class="line">
        {wifi && <Qr text={wifiText(wifi)} label={t("wifiQr")} apiKey={campaign.key} />}
        <div>
          {wifi && (
            <p class="key-card-wifi">
              {t("wifi")} <b>{wifi.name}</b>
            </p>
          )}
          {wifi?.password && (
            <p class="key-card-wifi">
              {t("password")} <b>{wifi.password}</b>
            </p>
          )}
          {named && named !== origin && <p>{t("moved", { address: bare(named) })}</p>}
          <p class="clip">
            <b>{view.name}</b>
          </p>
          <p>{t(army ? "keep" : "keepReferee")}</p>
        </div>
      </footer>
    </article>
  );
}

/** Referees' cards start a page of their own, so that none is handed out with the players'. */
export function CardSheets({ cards, ...props }: Props & { cards: IssuedCard[] }) {
  const perPage = props.venue.wifi ? 6 : 8;
  const pages = ["player", "referee"].flatMap((role) => {
    const pile = cards.filter((card) => card.role === role);
    return range(Math.ceil(pile.length / perPage)).map((page) =>
      pile.slice(page * perPage, (page + 1) * perPage),
    );
  });
  return pages.map((page, index) => (
    <Sheet key={index} class={props.venue.wifi ? "key-cards key-cards-tall" : "key-cards"}>
      {page.map((card) => (
        <Card key={card.card} {...props} card={card} />
      ))}
    </Sheet>
  ));
}
