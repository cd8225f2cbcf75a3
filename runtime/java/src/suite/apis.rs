//! The optional and makers' APIs that phones had, by the names that a player might know.

use candybar_midp::Make;

/// The packages that only one maker's phones had.
pub(super) const MAKERS: [(&str, Make); 6] = [
    ("com/nokia/mid/", Make::Nokia),
    ("com/sonyericsson/", Make::SonyEricsson),
    ("com/samsung/util/", Make::Samsung),
    ("com/siemens/mp/", Make::Siemens),
    ("com/motorola/", Make::Motorola),
    ("mmpp/", Make::Lg),
];

/// The first prefix that matches decides, so a package comes before the one around it.
const APIS: &[(&str, &str)] = &[
    ("javax/microedition/m3g/", "3D graphics (JSR 184)"),
    ("com/mascotcapsule/", "3D graphics (Mascot Capsule)"),
    ("javax/microedition/khronos/", "OpenGL ES graphics (JSR 239)"),
    ("java/nio/", "OpenGL ES graphics (JSR 239)"),
    ("javax/microedition/m2g/", "vector graphics (JSR 226)"),
    ("org/w3c/dom/", "vector graphics (JSR 226)"),
    ("javax/bluetooth/", "Bluetooth (JSR 82)"),
    ("javax/obex/", "Bluetooth (JSR 82)"),
    ("javax/microedition/io/file/", "the phone's files (JSR 75)"),
    ("javax/microedition/pim/", "the phone's contacts and calendar (JSR 75)"),
    ("javax/wireless/messaging/", "text messages (JSR 120)"),
    ("javax/microedition/media/", "video and extra sound controls (JSR 135)"),
    ("javax/microedition/amms/", "advanced multimedia (JSR 234)"),
    ("javax/microedition/location/", "location services (JSR 179)"),
    ("javax/microedition/sensor/", "motion sensors (JSR 256)"),
    ("javax/microedition/payment/", "payments (JSR 229)"),
    ("javax/microedition/content/", "content handlers (JSR 211)"),
    ("javax/microedition/global/", "internationalisation (JSR 238)"),
    ("javax/microedition/sip/", "internet calls (JSR 180)"),
    ("javax/microedition/contactless/", "NFC (JSR 257)"),
    ("javax/microedition/apdu/", "security services (JSR 177)"),
    ("javax/microedition/jcrmi/", "security services (JSR 177)"),
    ("javax/microedition/securityservice/", "security services (JSR 177)"),
    ("javax/crypto/", "security services (JSR 177)"),
    ("java/security/", "security services (JSR 177)"),
    ("javax/microedition/xml/", "web services (JSR 172)"),
    ("javax/xml/", "web services (JSR 172)"),
    ("org/xml/sax/", "web services (JSR 172)"),
    ("java/rmi/", "web services (JSR 172)"),
    ("com/nokia/mid/ui/gestures/", "Nokia's touch API"),
    ("com/nokia/mid/ui/multipointtouch/", "Nokia's touch API"),
    ("com/nokia/mid/ui/orientation/", "Nokia's touch API"),
    ("com/nokia/mid/ui/", "Nokia's UI API"),
    ("com/nokia/mid/sound/", "Nokia's sound API"),
    ("com/nokia/", "Nokia's own API"),
    ("com/siemens/", "Siemens' own API"),
    ("com/motorola/", "Motorola's own API"),
    ("com/mot/", "Motorola's own API"),
    ("com/samsung/", "Samsung's own API"),
    ("com/sonyericsson/", "Sony Ericsson's own API"),
    ("mmpp/", "LG's own API"),
    ("com/vodafone/", "Vodafone's own API"),
    ("com/jblend/", "JBlend's own API"),
    ("com/j_phone/", "J-Phone's own API"),
    ("com/sprintpcs/", "Sprint's own API"),
    ("com/nttdocomo/", "DoCoMo's i-appli API"),
    ("net/rim/", "BlackBerry's own API"),
    ("java/applet/", "desktop Java"),
    ("java/awt/", "desktop Java"),
    ("java/lang/reflect/", "desktop Java"),
    ("java/net/", "desktop Java"),
    ("javax/swing/", "desktop Java"),
];

/// The API that a missing class belongs to, in words that fit "This game needs ...". The name may
/// have slashes or dots.
///
/// ```
/// # use candybar_java::suite::api_of;
/// assert_eq!(api_of("javax/microedition/m3g/World"), Some("3D graphics (JSR 184)"));
/// assert_eq!(api_of("com.nokia.mid.sound.Sound"), Some("Nokia's sound API"));
/// assert_eq!(api_of("game/Level"), None);
/// ```
pub fn api_of(class_name: &str) -> Option<&'static str> {
    let name = class_name.replace('.', "/");
    APIS.iter().find(|(prefix, _)| name.starts_with(prefix)).map(|&(_, api)| api)
}

/// Whether a game that looks for a class of the library is to find it. Games tell phones apart this
/// way, and choose their key codes by it. Many makers had Nokia's classes, and its codes.
pub(crate) fn is_found_on(make: Make, class_name: &str) -> bool {
    let owner = MAKERS.iter().find(|(package, _)| class_name.starts_with(package));
    match owner {
        Some((_, Make::Nokia)) => !matches!(make, Make::Siemens | Make::Motorola),
        Some(&(_, owner)) => owner == make,
        None => true,
    }
}
