//! HTTP: turns each request into plain data, and hands it to the window on a thread of its own.

use std::convert::Infallible;
use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Response, header};
use hyper_util::rt::TokioIo;
use percent_encoding::percent_decode_str;

use super::Window;
use super::reply::Reply;
use super::request::{MAX_UPLOAD_BYTES, MAX_UPLOAD_FILES, Request};
use crate::base::error::{Error, Result};
use crate::base::workers::STACK_BYTES;
use crate::input::InputFile;

/// The pages load nothing from elsewhere, run no script but ours, and stay out of frames.
const PAGE_POLICY: &str =
    "default-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'";
/// A file from the folder may come from a pupil, so it runs nothing and reaches nothing.
const FILE_POLICY: &str = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/// Answers requests until the process ends.
pub fn serve(listener: TcpListener, window: Arc<Window>) -> io::Result<Infallible> {
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    let runtime = runtime.enable_io().thread_stack_size(STACK_BYTES).build()?;
    listener.set_nonblocking(true)?;
    runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        loop {
            let Ok((stream, _)) = listener.accept().await else { continue };
            let window = Arc::clone(&window);
            let service = service_fn(move |request| answer(request, Arc::clone(&window)));
            tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
        }
    })
}

async fn answer(
    incoming: hyper::Request<Incoming>,
    window: Arc<Window>,
) -> hyper::http::Result<Response<Full<Bytes>>> {
    let (head, body) = incoming.into_parts();
    let value = |name| head.headers.get(name).map(|value| value.to_str().unwrap_or("?"));
    let Some(path) =
        window.address.admit(value(header::HOST), value(header::ORIGIN), head.uri.path())
    else {
        return response(Reply::refused());
    };
    let segments = path.split('/').filter(|segment| !segment.is_empty());
    let query = form_urlencoded::parse(head.uri.query().unwrap_or_default().as_bytes());
    let mut request = Request {
        is_post: head.method == Method::POST,
        path: segments
            .map(|segment| percent_decode_str(segment).decode_utf8_lossy().into())
            .collect(),
        fields: query.into_owned().collect(),
        files: Vec::new(),
    };
    if request.is_post
        && let Err(error) = read_form(
            value(header::CONTENT_TYPE),
            value(header::CONTENT_LENGTH),
            body,
            &mut request,
        )
        .await
    {
        return response(Reply::failure(&error, window.lang()));
    }
    let lang = window.lang();
    let reply = tokio::task::spawn_blocking(move || window.answer(&request)).await;
    response(reply.unwrap_or_else(|_| Reply::failure(&super::crashed(), lang)))
}

async fn read_form(
    content_type: Option<&str>,
    length: Option<&str>,
    body: Incoming,
    request: &mut Request,
) -> Result<()> {
    let too_large = || {
        Error::new(msg!(
            "window-upload-large",
            limit = MAX_UPLOAD_BYTES >> 20,
            count = MAX_UPLOAD_FILES
        ))
        .hint(msg!("window-upload-large-hint"))
    };
    let unreadable = |error| match error {
        multer::Error::StreamSizeExceeded { .. } => too_large(),
        _ => Error::new(msg!("window-upload-broken")).hint(msg!("window-upload-broken-hint")),
    };
    if length.and_then(|length| length.parse().ok()) > Some(MAX_UPLOAD_BYTES) {
        return Err(too_large());
    }
    let boundary = multer::parse_boundary(content_type.unwrap_or_default()).map_err(unreadable)?;
    let limits = multer::Constraints::new()
        .size_limit(multer::SizeLimit::new().whole_stream(MAX_UPLOAD_BYTES));
    let mut form = multer::Multipart::with_constraints(body.into_data_stream(), boundary, limits);
    while let Some(field) = form.next_field().await.map_err(unreadable)? {
        let name = field.name().unwrap_or_default().to_owned();
        let file_name = field.file_name().map(String::from);
        let bytes = field.bytes().await.map_err(unreadable)?;
        match file_name {
            None => request.fields.push((name, String::from_utf8_lossy(&bytes).into_owned())),
            // A browser sends this for a chooser that was left empty.
            Some(file_name) if file_name.is_empty() => {}
            Some(_) if request.files.len() == MAX_UPLOAD_FILES => return Err(too_large()),
            Some(file_name) => request.files.push((name, InputFile::new(file_name, bytes))),
        }
    }
    Ok(())
}

fn response(reply: Reply) -> hyper::http::Result<Response<Full<Bytes>>> {
    let mut response = Response::builder()
        .status(reply.status)
        .header(header::CONTENT_TYPE, reply.content_type)
        .header(
            header::CONTENT_SECURITY_POLICY,
            if reply.is_ours { PAGE_POLICY } else { FILE_POLICY },
        )
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        // The key is in the address, which must not travel.
        .header(header::REFERRER_POLICY, "same-origin")
        .header(header::CACHE_CONTROL, "no-store");
    if let Some(name) = &reply.saved_as {
        let name = super::reply::encoded(name);
        response = response
            .header(header::CONTENT_DISPOSITION, format!("attachment; filename*=UTF-8''{name}"));
    }
    response.body(reply.body.into())
}
