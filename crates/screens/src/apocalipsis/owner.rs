//! The installer's details, from its form and back to the screen.

use messages::Text;
use players::apocalipsis::installation::Owner;

use super::fields::{Field, country_name};

/// What is asked once the serial is right.
pub const DETAILS: [Field; 3] = [Field::Name, Field::Country, Field::Email];

/// Details for whoever would rather not give their own. The name is nobody's, and no player's.
pub fn sample() -> Owner {
    Owner { name: "Tom Reportero".into(), country: "VE".into(), email: "tom@example.com".into() }
}

/// The owner of a form's entries, or which one will not do and why.
pub fn of_form(name: &str, country: &str, email: &str) -> Result<Owner, (Field, Text)> {
    let checked = |field: Field, entered| field.check(entered).map_err(|why| (field, why));
    Ok(Owner {
        name: checked(Field::Name, name)?,
        country: checked(Field::Country, country)?,
        email: checked(Field::Email, email)?,
    })
}

/// Each datum with its heading.
pub fn facts(owner: &Owner) -> Vec<(Text, Text)> {
    let values = [
        Text::verbatim(owner.name.as_str()),
        country_name(&owner.country),
        Text::verbatim(owner.email.as_str()),
    ];
    DETAILS.map(Field::label).into_iter().zip(values).collect()
}
